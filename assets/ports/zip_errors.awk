# Makes libzip's table of messages from the comments in zip.h, as its CMake does.
/^#define ZIP_ER_/ {
    types = types ($5 == "S" ? "ZIP_ET_SYS" : $5 == "Z" ? "ZIP_ET_ZLIB" : "ZIP_ET_NONE") ", "
    sub(/.*\/\* . /, "")
    sub(/ *\*\/.*/, "")
    messages = messages "\"" $0 "\", "
    count++
}
END {
    print "#include \"zipint.h\""
    print "const char *const _zip_err_str[] = {" messages "};"
    print "const int _zip_err_type[] = {" types "};"
    print "const int _zip_nerr_str = " count ";"
}
