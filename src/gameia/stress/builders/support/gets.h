/* C11 and C++14 dropped the declaration of gets, but C libraries still hold the function. */
#ifdef _WIN32
#include <stdio.h>
#else
#ifdef __cplusplus
extern "C"
#endif
char *gets(char *line);
#endif
