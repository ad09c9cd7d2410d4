# The compiler and the libraries' headers for SYSTEM=web or SYSTEM=windows.
LIBRARY_SOURCE := $(LIBRARY_BUILD)/source

ifeq ($(SYSTEM),web)
# clang is called directly, since emcc would start Python for every file. Its SDL is not ours.
WEB_TARGET := $(shell emcc --cflags | sed 's|-Xclang -iwithsysroot/include/SDL||')
override CC := clang-14 $(WEB_TARGET)
override AR := emar
else
override CC := x86_64-w64-mingw32-gcc
override AR := x86_64-w64-mingw32-ar
endif

PORT_INCLUDES := -isystem assets/ports/config $(addprefix -isystem $(LIBRARY_SOURCE)/, \
    libsdl2/include libsdl2-image libsdl2-mixer/include libsdl2-ttf freetype/include libogg/include \
    libvorbis/include expat/expat/lib zlib libzip/lib jansson/src utf8proc) \
    -DXML_STATIC -DUTF8PROC_STATIC
# On Windows SDL would otherwise do without the C library, and so without its headers and Ctrl+C.
PORT_INCLUDES += $(if $(filter windows,$(SYSTEM)),-DHAVE_LIBC)
# SDL.h would bring in every x86 intrinsic, which takes longer to parse than most files do.
PORT_INCLUDES += -DSDL_DISABLE_IMMINTRIN_H
