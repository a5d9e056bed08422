/* For a checked build that has no address sanitizer: at a crash, print the addresses of the calls
   under way, which addr2line turns into lines. This is both C and C++. */
#include <signal.h>
#include <stdio.h>
#include <unwind.h>

static _Unwind_Reason_Code print_call(struct _Unwind_Context *call, void *left) {
    /* One byte back, since a return address may belong to the next line. */
    fprintf(stderr, "gameia-call %p\n", (void *)(_Unwind_GetIP(call) - 1));
    return --*(int *)left ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void print_calls(int number) {
    int left = 40;
    signal(number, SIG_DFL);
    fputs("\n", stderr);
    _Unwind_Backtrace(print_call, &left);
    fflush(stderr);
    raise(number);
}

__attribute__((constructor)) static void catch_crashes(void) {
    signal(SIGABRT, print_calls);
    signal(SIGFPE, print_calls);
    signal(SIGILL, print_calls);
#ifndef _WIN32 /* there a handler would hide the code that names a stack overflow */
    signal(SIGSEGV, print_calls);
    signal(SIGTRAP, print_calls);
#endif
}
