// A program with a window starts without a console, even when it is run from one.
#pragma once

// Connects stdout and stderr to the console of the program that started this one, unless they lead
// to a file or a pipe. Those get the bytes as they are written, without a \r before each \n.
void console_attach(void);
