/* Contest code includes this for system("pause"), which needs no more than these. */
#include <stdlib.h>
#include <string.h>
