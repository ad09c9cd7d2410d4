# An exported map holds its tileset. The starter's is cut out, so that other maps can use it too.
tileset: $(BUILD)/pushout ## Redraw the starter map and tileset for Tiled, after a change of art or kinds
	$< convert assets/tiled/starter.lvl $(BUILD)/starter.tmx
	@{ head -n 1 $(BUILD)/starter.tmx; \
	   sed -n '/<tileset/,/<\/tileset>/{s/ firstgid="1"//;s/^ //;p;}' $(BUILD)/starter.tmx; \
	} > assets/tiled/pushout.tsx
	@sed -e '/<tileset/,/<\/tileset>/{/<\/tileset>/!d;}' \
	     -e 's|</tileset>|<tileset firstgid="1" source="pushout.tsx"/>|' \
	     $(BUILD)/starter.tmx > assets/tiled/starter.tmx

.PHONY: tileset
