VERSION := $(shell sed -n 's/.*define PUSHOUT_VERSION "\(.*\)"/\1/p' game/app/cli.h)
ROOT = $(DESTDIR)$(PREFIX)

install: $(BUILD)/pushout ## Install under PREFIX (/usr/local), staged in DESTDIR if that is set
	@sh assets/linux/install.sh $(BUILD)/pushout "$(ROOT)"

uninstall: ## Remove what install put there; saves and custom levels stay
	@sh assets/linux/install.sh --remove "$(ROOT)"

DIST = pushout-$(VERSION)-linux-$(shell uname -m)
dist: $(BUILD)/pushout ## Build an archive that runs wherever it is unpacked
	@rm -rf $(BUILD)/$(DIST)
	@sh assets/linux/install.sh $(BUILD)/pushout $(BUILD)/$(DIST)
	@strip $(BUILD)/$(DIST)/bin/pushout
	@tar -C $(BUILD) --owner=0 --group=0 --sort=name -czf $(BUILD)/$(DIST).tar.gz $(DIST)
	@echo $(BUILD)/$(DIST).tar.gz

deb: $(BUILD)/pushout ## Build a Debian package; MAINTAINER="Name <address>" signs it
	@sh assets/linux/deb.sh $(BUILD) $(VERSION)

.PHONY: install uninstall dist deb
