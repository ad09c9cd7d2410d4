# Compiles the unpacked libraries into one archive for SYSTEM. ports.mk runs this as a make of its
# own, since the lists of files exist only once the sources do.
include assets/ports/toolchain.make
S := $(LIBRARY_SOURCE)
OUT := $(LIBRARY_BUILD)/$(SYSTEM)
.DELETE_ON_ERROR:

SDL_FOLDERS := . atomic audio audio/dummy audio/disk cpuinfo dynapi events file haptic hidapi joystick \
    joystick/virtual libm locale misc power render render/software render/opengles2 sensor sensor/dummy \
    stdlib thread timer video video/dummy video/yuv2rgb
SDL_FOLDERS_web := $(addsuffix /emscripten,audio filesystem locale misc power video) \
    haptic/dummy loadso/dlopen thread/generic timer/unix
SDL_FOLDERS_windows := $(addsuffix /windows,core filesystem haptic joystick loadso locale misc power sensor \
    thread timer video) audio/directsound audio/wasapi audio/winmm joystick/hidapi render/direct3d \
    render/direct3d11 render/direct3d12 render/opengl
SDL := $(wildcard $(patsubst %,$S/libsdl2/src/%/*.c,$(SDL_FOLDERS) $(SDL_FOLDERS_$(SYSTEM))))
SDL += $(if $(filter windows,$(SYSTEM)),$S/libsdl2/src/thread/generic/SDL_syscond.c)

IMAGE := $(filter-out %/IMG_xxx.c,$(wildcard $S/libsdl2-image/IMG*.c))
# The game decodes its own sound, so the mixer needs no codec.
MIXER := $(wildcard $S/libsdl2-mixer/src/*.c $S/libsdl2-mixer/src/codecs/load_*.c)
FREETYPE := $(patsubst %,$S/freetype/src/%.c,$(addprefix base/ft,base bbox bitmap debug glyph init mm stroke system) \
    autofit/autofit cff/cff gzip/ftgzip psaux/psaux pshinter/pshinter psnames/psnames sfnt/sfnt smooth/smooth \
    truetype/truetype)
VORBIS := $(filter-out %/barkmel.c %/psytune.c %/tone.c %/vorbisenc.c,$(wildcard $S/libvorbis/lib/*.c)) \
    $S/libogg/src/bitwise.c $S/libogg/src/framing.c
EXPAT := $(patsubst %,$S/expat/expat/lib/%.c,xmlparse xmlrole xmltok)
ZLIB := $(patsubst %,$S/zlib/%.c,adler32 compress crc32 deflate inffast inflate inftrees trees uncompr zutil)
JANSSON := $(wildcard $S/jansson/src/*.c)

ZIP_LEFT_OUT := algorithm_bzip2 algorithm_xz crypto_* *winzip_aes* random_uwp
ZIP_LEFT_OUT_web := *win32*
ZIP_LEFT_OUT_windows := mkstempm source_file_stdio_named random_unix
ZIP := $(filter-out $(wildcard $(patsubst %,$S/libzip/lib/zip_%.c,$(ZIP_LEFT_OUT) $(ZIP_LEFT_OUT_$(SYSTEM)))), \
    $(wildcard $S/libzip/lib/*.c))

objects = $(patsubst $S/%.c,$(OUT)/%.o,$(1))
OBJECTS := $(call objects,$(SDL) $(IMAGE) $(MIXER) $S/libsdl2-ttf/SDL_ttf.c $(FREETYPE) $(VORBIS) $(EXPAT) \
    $(ZLIB) $(JANSSON) $(ZIP) $S/utf8proc/utf8proc.c) $(OUT)/zip_errors.o

$(call objects,$(SDL)): OPTIONS = -I$S/libsdl2/src/video/khronos -I$S/libsdl2/src/hidapi/hidapi \
    $(if $(filter web,$(SYSTEM)),-include sdl_web.h)
$(call objects,$(IMAGE)): OPTIONS = -O2 -DLOAD_SVG -DLOAD_PNG -DUSE_STBIMAGE -DSDL_IMAGE_SAVE_JPG=0
$(call objects,$(MIXER)): OPTIONS = -I$S/libsdl2-mixer/src -I$S/libsdl2-mixer/src/codecs
$(call objects,$(FREETYPE)): OPTIONS = -DFT2_BUILD_LIBRARY '-DFT_CONFIG_MODULES_H=<freetype_modules.h>' \
    -DFT_CONFIG_OPTION_SYSTEM_ZLIB
$(call objects,$(EXPAT)): OPTIONS = -include expat_config.h
$(call objects,$(JANSSON)): OPTIONS = -DHAVE_CONFIG_H
$(call objects,$(ZIP)) $(OUT)/zip_errors.o: OPTIONS = -Iassets/ports/config/libzip -D_FILE_OFFSET_BITS=64

$(OUT)/libraries.a: $(OBJECTS)
	@rm -f $@
	@$(AR) qcs $@ $^

COMPILE = $(CC) -Os -w -ffunction-sections $(OPTIONS) $(PORT_INCLUDES) -c $< -o $@
$(OUT)/%.o: $S/%.c
	@mkdir -p $(@D)
	@$(COMPILE)

$(OUT)/zip_errors.o: $(OUT)/zip_errors.c
	@$(COMPILE)

$(OUT)/zip_errors.c: $S/libzip/lib/zip.h
	@mkdir -p $(@D)
	@awk -f assets/ports/zip_errors.awk $< >$@
