// A tab in Chromium for a test in another language. Each line of input is a method of Tab and its
// arguments, as a JSON array, and is answered with "done" or with why it failed.

import { createInterface } from 'node:readline';

import { Tab, launchChromium } from './browser.js';
import { PATIENCE_MS } from './programs.js';

const chrome = await launchChromium();
const page = await chrome.newPage({ locale: 'en-US', reducedMotion: 'reduce' });
page.setDefaultTimeout(2 * PATIENCE_MS);
const faults = [];
page.on('pageerror', (error) => faults.push(error.stack));
const tab = Object.assign(new Tab(page), { screenshot: (path) => page.screenshot({ path }) });

for await (const line of createInterface({ input: process.stdin })) {
  const [method, ...words] = JSON.parse(line);
  await tab[method](...words).catch((error) => faults.push(error.stack));
  console.log(faults.length ? `failed ${JSON.stringify(faults)}` : 'done');
}
await chrome.close();
