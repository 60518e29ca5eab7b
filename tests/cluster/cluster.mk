.PHONY: test-cluster

test-cluster: test-postgres web-tools ## Kill, freeze and restart three servers behind HAProxy, under players
	@$(DEPS) install build test postgres cluster
	@$(SUBMAKE) all
	@sh tests/releases/build.sh $(abspath $(BUILD)) $(JOBS)
	GATO_BUILD_DIR=$(BUILD) PYTHONPATH=tests/support:tests/network python3 -B tests/cluster/run.py '$(ONLY)'
