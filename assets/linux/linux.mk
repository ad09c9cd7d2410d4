VERSION := $(shell sed -n 's/.*define PUSHOUT_VERSION "\(.*\)"/\1/p' game/app/cli.h)
PROGRAM = $(BUILD)/pushout

# Through the environment, where no character needs quoting.
export PREFIX DESTDIR

install: $(PROGRAM) ## Install under PREFIX (/usr/local), staged in DESTDIR if that is set
	@sh assets/linux/install.sh $<
	@printf 'Installed %s/bin/pushout\n' "$$DESTDIR$$PREFIX"

uninstall: ## Remove what install put there; saves and custom levels stay
	@sh assets/linux/install.sh --remove

DIST = pushout-$(VERSION)-linux-$(shell uname -m)
dist: $(PROGRAM) ## Build an archive that runs wherever it is unpacked
	@rm -rf $(BUILD)/$(DIST)
	@DESTDIR=$(BUILD)/$(DIST) PREFIX= sh assets/linux/install.sh $<
	@strip $(BUILD)/$(DIST)/bin/pushout
	@ln -s bin/pushout $(BUILD)/$(DIST)/pushout
	@tar -C $(BUILD) --owner=0 --group=0 --sort=name -czf $(BUILD)/$(DIST).tar.gz $(DIST)
	@echo "The archive is $(BUILD)/$(DIST).tar.gz"

deb: $(PROGRAM) ## Build a Debian package; MAINTAINER="Name <address>" names its maintainer
	@sh assets/linux/deb.sh $(BUILD) $(VERSION)

.PHONY: install uninstall dist deb
