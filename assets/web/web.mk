# The browser's build. site.sh lays the folder out.
ifeq ($(SYSTEM),web)
# Debian's Emscripten finds its Node modules only with Debian's Node, unless it is told where.
LINK = NODE_PATH=/usr/share/nodejs emcc $(filter -O%,$(CFLAGS)) -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=96MB \
       -sTOTAL_STACK=8MB $(LDFLAGS)
WEB_RUNTIME := FS,callMain,ccall,UTF8ToString,allocateUTF8,ENV

# From the objects, since an archive would leave out the functions that only the page calls.
$(BUILD)/program.js: $(call objects,$(MAIN_SOURCE) $(SOURCES)) $(LIBRARY_LIBS) assets/web/web.mk
	@echo "  LINK $@"
	@$(LINK) -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6 -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=$(WEB_RUNTIME) \
	    -sEXPORTED_FUNCTIONS=_main,_malloc,_free,_SDL_ResetKeyboard \
	    '-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=$$autoResumeAudioContext,$$dynCall' $(filter-out %.mk,$^) -o $@
else
web: libraries-web ## Build the game for browsers, as the static folder build/web
	@$(MAKE) $(call cross,web) $(call cross_build,web)/program.js
	@$(call bundle,web,$(call cross_build,web)/bundle)
	@sh assets/web/site.sh $(call cross_build,web) $(BUILD)/web
	@echo "Serve $(BUILD)/web with any web server."

.PHONY: web
endif
