// The part of the harness for C and C++ that is compiled by itself, away from the student's macros.

#include "knightfold_judge.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ARGUMENTS = 4, MOST_NUMBERS = 200000, LONGEST_ANSWER = 1 << 16 };

static struct knightfold_numbers arguments[MOST_ARGUMENTS];
// It is printed at the end, so that nothing that the function prints comes into it.
static char answer[LONGEST_ANSWER];

static void read_arguments(void) {
    long long *next = calloc(MOST_NUMBERS, sizeof *next);
    for (int place = 0; place < MOST_ARGUMENTS; place++) {
        arguments[place].first = next;
        for (int letter = getchar(); letter != '\n' && letter != EOF;) {
            if (!isdigit(letter)) {
                letter = getchar();
                continue;
            }
            for (; isdigit(letter); letter = getchar()) *next = *next * 10 + (letter - '0');
            next++;
            arguments[place].count++;
        }
    }
}

int knightfold_is_called(const char *function) {
    const char *called = getenv("KNIGHTFOLD_FUNCTION");
    if (!called || strcmp(called, function) != 0) return 0;
    read_arguments();
    return 1;
}

struct knightfold_numbers knightfold_argument(int place) { return arguments[place]; }

void knightfold_write(const char *text) { strncat(answer, text, sizeof answer - strlen(answer) - 1); }

void knightfold_write_whole(long long number) {
    char text[32];
    snprintf(text, sizeof text, "%lld", number);
    knightfold_write(text);
}

// With the fewest digits that tell it from the next double.
void knightfold_write_real(double number) {
    char text[32];
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, number);
        if (strtod(text, NULL) == number) break;
    }
    knightfold_write(text);
}

void knightfold_finish(void) {
    printf("\2%s\3", answer);
    fflush(stdout);
    exit(0);
}

void knightfold_refuse_type(void) {
    fputs("Knightfold cannot make an argument of this type.\n", stderr);
    exit(1);
}

// The compiler's checks call the functions below. With these, they need no library of their own.
struct location {
    const char *file;
    unsigned line;
};

static void fail_at(const struct location *location, const char *error) {
    fflush(stdout);
    fprintf(stderr, "%s:%u: error: %s\n", location->file, location->line, error);
    _Exit(1);
}

void __ubsan_handle_out_of_bounds_abort(void *location, void *index) {
    (void)index;
    fail_at(location, "array index out of range");
}

void __ubsan_handle_missing_return(void *location) { fail_at(location, "the function ended without a return"); }
