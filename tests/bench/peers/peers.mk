# The game servers that gato is measured against. Only the benchmark installs them.

tests/bench/peers/node_modules: tests/bench/peers/package-lock.json
	cd $(@D) && npm ci --ignore-scripts
	@touch $@
