// Import this first: the frameworks read NODE_ENV while they load.

process.env.NODE_ENV = 'production';
