/* For a checked build that has no address sanitizer: at a crash, print the addresses of the calls
   under way, which addr2line turns into lines. This is both C and C++. */
#include <signal.h>
#include <stdio.h>

#define MOST_CALLS 40

/* One byte back, since a return address may belong to the next line. */
static void print_call(char *after) { fprintf(stderr, "\ngameia-call %p\n", (void *)(after - 1)); }

#ifdef _WIN32
#include <windows.h>

static void print_calls(void) {
    void *calls[MOST_CALLS];
    int at, count = CaptureStackBackTrace(0, MOST_CALLS, calls, NULL);
    for (at = 0; at < count; at++) print_call((char *)calls[at]);
    fflush(stderr);
}

static LONG WINAPI on_exception(EXCEPTION_POINTERS *exception) {
    DWORD code = exception->ExceptionRecord->ExceptionCode;
    if (code >> 28 != 0xC) return EXCEPTION_CONTINUE_SEARCH; /* no fault: a C++ throw, say */
    if (code != EXCEPTION_STACK_OVERFLOW) { /* or there is no room to print */
        print_call((char *)exception->ExceptionRecord->ExceptionAddress + 1);
        print_calls();
    }
    return TerminateProcess(GetCurrentProcess(), code);
}
#else
#include <unwind.h>

static _Unwind_Reason_Code on_call(struct _Unwind_Context *call, void *left) {
    print_call((char *)_Unwind_GetIP(call));
    return --*(int *)left ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void print_calls(void) {
    int left = MOST_CALLS;
    _Unwind_Backtrace(on_call, &left);
}
#endif

static void on_signal(int number) {
    signal(number, SIG_DFL);
    print_calls();
    raise(number);
}

__attribute__((constructor)) static void catch_crashes(void) {
    signal(SIGABRT, on_signal);
#ifdef _WIN32
    AddVectoredExceptionHandler(1, on_exception);
#else
    signal(SIGFPE, on_signal);
    signal(SIGILL, on_signal);
    signal(SIGSEGV, on_signal);
    signal(SIGTRAP, on_signal);
#endif
}
