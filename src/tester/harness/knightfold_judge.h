// Comes before a C or C++ file, and lets the line that `c.rs` adds call one of its functions. `mod.rs` has the protocol.
// It includes nothing, so that it brings in no name that the file may use for something else.

#ifdef __cplusplus
extern "C" {
#endif

// One argument of the function: a number, or all the numbers of a list.
struct knightfold_numbers {
    long long *first;
    int count;
};

int knightfold_is_called(const char *function);
struct knightfold_numbers knightfold_argument(int place);
void knightfold_write(const char *text);
void knightfold_write_whole(long long number);
void knightfold_write_real(double number);
// Prints all that was written as the answer, and ends the program.
void knightfold_finish(void);
__attribute__((noreturn)) void knightfold_refuse_type(void);

#ifdef __cplusplus
}

namespace knightfold {

template <class T> concept Number = requires(T number) { number * number; T(0LL); };
template <class T> concept Whole = Number<T> && requires(T number) { number % number; };
template <class T> concept Range = requires(T range) { range.begin() != range.end(); };

template <class T> struct Mutable { using Type = T; };
template <class T> struct Mutable<const T> { using Type = T; };

template <class T> void fill(T &value, knightfold_numbers numbers) {
    const long long *end = numbers.first + numbers.count;
    if constexpr (Number<T>) {
        value = T(*numbers.first);
    } else if constexpr (requires { requires Number<typename T::value_type>; value.push_back(0); }) {
        for (const long long *number = numbers.first; number < end; number++) value.push_back(*number);
    } else if constexpr (requires { value.insert(value.end(), typename T::value_type{int(*end), int(*end)}); }) {
        for (const long long *cell = numbers.first; cell < end; cell += 2)
            value.insert(value.end(), typename T::value_type{int(cell[0]), int(cell[1])});
    } else {
        knightfold_refuse_type();
    }
}

template <Number T> void fill(T *&array, knightfold_numbers numbers) {
    // One more, since some solutions put a zero after the last entry.
    auto *entries = new typename Mutable<T>::Type[numbers.count + 1]();
    for (int place = 0; place < numbers.count; place++) entries[place] = numbers.first[place];
    array = entries;
}

// Becomes whatever type the function's parameter has.
struct Argument {
    int place;

    template <class T> operator T &() const {
        auto *value = new typename Mutable<T>::Type();
        fill(*value, knightfold_argument(place));
        return *value;
    }
};

template <class T> void write(const T &answer) {
    if constexpr (Whole<T>) {
        knightfold_write_whole(answer);
    } else if constexpr (Number<T>) {
        knightfold_write_real(answer);
    } else if constexpr (requires { answer.c_str(); }) {
        knightfold_write(answer.c_str());
    } else if constexpr (requires { answer.has_value(); }) {
        if (answer.has_value()) write(*answer);
    } else if constexpr (Range<T>) {
        const char *separator = "";
        knightfold_write("[");
        for (const auto &entry : answer) {
            knightfold_write(separator);
            write(entry);
            separator = ", ";
        }
        knightfold_write("]");
    } else {
        // A pair, or the student's own type for a cell.
        const auto &[row, column] = answer;
        knightfold_write("[");
        write(row);
        knightfold_write(", ");
        write(column);
        knightfold_write("]");
    }
}

} // namespace knightfold

#define KNIGHTFOLD_NUMBER(place) knightfold::Argument{place}
#define KNIGHTFOLD_LIST(Entry, place) knightfold::Argument{place}
#define KNIGHTFOLD_WRITE(answer) knightfold::write(answer)
// The file's own globals come earlier, so they are ready by then.
#define KNIGHTFOLD_BEFORE_MAIN(calls) static const bool knightfold_called = (calls(), true);

#else

#define KNIGHTFOLD_NUMBER(place) (*knightfold_argument(place).first)
#define KNIGHTFOLD_LIST(Entry, place)                                                                                  \
    ({                                                                                                                 \
        struct knightfold_numbers numbers = knightfold_argument(place);                                                \
        Entry *entries = __builtin_calloc(numbers.count + 1, sizeof(Entry));                                           \
        while (numbers.count--) entries[numbers.count] = numbers.first[numbers.count];                                 \
        (void *)entries;                                                                                               \
    })
#define KNIGHTFOLD_WRITE(answer)                                                                                       \
    ({                                                                                                                 \
        __auto_type value = answer;                                                                                    \
        (__typeof__(value))0.5 ? knightfold_write_real(value) : knightfold_write_whole(value);                         \
    })
#define KNIGHTFOLD_BEFORE_MAIN(calls)                                                                                  \
    __attribute__((constructor)) static void knightfold_start(void) { calls(); }

#endif
