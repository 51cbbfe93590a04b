package knightfold;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.math.BigInteger;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Paths;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/**
 * Runs a Java file as an online judge does. `mod.rs` has the protocol.
 *
 * <p>The student's classes are loaded anew for each case, so that no static field keeps its value.
 */
public final class Judge {
    /** The full name of the `main` method, or nothing. `java.rs` writes it in. */
    private static final String MAIN = "@MAIN@";
    /** The class that `java.rs` puts around a file that has none. */
    private static final String WRAPPER = "Solution";
    private static final String CLASSES_FOLDER = "classes";
    private static final long STACK_BYTES = 255L << 20;
    private static final int CASE_END = 4;
    private static final int MOST_FRAMES_SHOWN = 8;

    /** The judges have this class of JavaFX. */
    @SuppressWarnings("serial")
    public static class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
        public Pair(K key, V value) {
            super(key, value);
        }
    }

    /** Standard output, which a program may close without harm to the next case. */
    private static final class Output extends PrintStream {
        Output() {
            super(new FileOutputStream(FileDescriptor.out));
        }

        @Override
        public void close() {
            flush();
        }
    }

    private Judge() {}

    public static void main(String[] unused) throws IOException, InterruptedException {
        InputStream cases = new BufferedInputStream(System.in);
        URL[] classes = {Paths.get(CLASSES_FOLDER).toUri().toURL()};
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> fail(error));
        for (String function; (function = readLine(cases)) != null; ) {
            byte[] input = cases.readNBytes(Integer.parseInt(readLine(cases)));
            Output output = new Output();
            System.setIn(new ByteArrayInputStream(input));
            System.setOut(output);
            try (URLClassLoader loader = new URLClassLoader(classes)) {
                runToEnd(loader, function);
            }
            System.out.flush();
            output.write(CASE_END);
            output.flush();
        }
    }

    /** Null at the end of the input. */
    private static String readLine(InputStream input) throws IOException {
        byte[] line = new byte[1024];
        int length = 0;
        for (int next; (next = input.read()) != '\n'; length++) {
            if (next < 0) {
                return null;
            }
            line[length] = (byte) next;
        }
        return new String(line, 0, length, "UTF-8");
    }

    /** Runs one case on a large stack, and waits for the threads that it starts. */
    private static void runToEnd(ClassLoader loader, String function) throws InterruptedException {
        Set<Thread> earlier = Thread.getAllStackTraces().keySet();
        Thread first = new Thread(null, () -> run(loader, function), "main", STACK_BYTES);
        first.start();
        first.join();
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (!earlier.contains(thread) && !thread.isDaemon()) {
                thread.join();
            }
        }
    }

    private static void run(ClassLoader loader, String function) {
        try {
            if (!function.isEmpty()) {
                call(loader, function);
            } else if (!MAIN.isEmpty()) {
                invoke(find(loader, MAIN, 1), (Object) new String[0]);
            }
        } catch (InvocationTargetException error) {
            fail(error.getCause());
        } catch (ReflectiveOperationException | IOException error) {
            fail(error);
        }
    }

    private static void call(ClassLoader loader, String function) throws ReflectiveOperationException, IOException {
        String[] lines = new String(System.in.readAllBytes()).trim().split("\n");
        Method method = find(loader, function, lines.length);

        Object[] arguments = new Object[lines.length];
        for (int place = 0; place < lines.length; place++) {
            String[] numbers = lines[place].replace("[", "").replace("]", "").split(",");
            arguments[place] = argument(method.getGenericParameterTypes()[place], numbers);
        }
        String answer = asText(invoke(method, arguments));
        System.out.print(String.join(answer, "\2", "\3"));
    }

    /** The method with this full name and so many parameters. */
    private static Method find(ClassLoader loader, String fullName, int count) throws ReflectiveOperationException {
        int dot = fullName.lastIndexOf('.');
        String name = fullName.substring(dot + 1);
        Class<?> type = loader.loadClass(dot < 0 ? WRAPPER : fullName.substring(0, dot).replace('.', '$'));
        for (Method method : type.getDeclaredMethods()) {
            if (method.getName().equals(name) && method.getParameterCount() == count) {
                return method;
            }
        }
        throw new NoSuchMethodException(name);
    }

    private static Object invoke(Method method, Object... arguments) throws ReflectiveOperationException {
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        method.setAccessible(true);
        return method.invoke(isStatic ? null : instance(method.getDeclaringClass()), arguments);
    }

    private static Object instance(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = type.getEnclosingClass();
        boolean needsOuter = outer != null && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor = needsOuter ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return needsOuter ? constructor.newInstance(instance(outer)) : constructor.newInstance();
    }

    /** The numbers as a value of this type: a number, an array, a list, or the student's own class for a cell. */
    private static Object argument(Type type, String[] numbers) throws ReflectiveOperationException {
        if (type instanceof ParameterizedType) {
            return entries(((ParameterizedType) type).getActualTypeArguments()[0], numbers);
        }
        Class<?> plain = (Class<?>) type;
        if (plain.isArray()) {
            List<Object> entries = entries(plain.getComponentType(), numbers);
            Object array = Array.newInstance(plain.getComponentType(), entries.size());
            for (int place = 0; place < entries.size(); place++) {
                Array.set(array, place, entries.get(place));
            }
            return array;
        }
        if (isNumber(plain)) {
            return number(plain, numbers[0]);
        }
        Constructor<?> cell = plain.getDeclaredConstructor(int.class, int.class);
        cell.setAccessible(true);
        return cell.newInstance(Integer.valueOf(numbers[0]), Integer.valueOf(numbers[1]));
    }

    /** An entry that is no number is a cell, and takes two. */
    private static List<Object> entries(Type type, String[] numbers) throws ReflectiveOperationException {
        int step = type instanceof Class && isNumber((Class<?>) type) ? 1 : 2;
        List<Object> entries = new ArrayList<>();
        for (int start = 0; start < numbers.length; start += step) {
            entries.add(argument(type, Arrays.copyOfRange(numbers, start, start + step)));
        }
        return entries;
    }

    private static boolean isNumber(Class<?> type) {
        return type.isPrimitive() || Number.class.isAssignableFrom(type);
    }

    private static Object number(Class<?> type, String digits) {
        if (type == BigInteger.class) {
            return new BigInteger(digits);
        }
        if (type == Long.class) {
            return Long.valueOf(digits);
        }
        // Reflection widens it to any larger primitive type.
        return Integer.valueOf(digits);
    }

    private static String asText(Object answer) throws ReflectiveOperationException {
        if (answer == null || answer instanceof Number || answer instanceof CharSequence || answer instanceof Character) {
            return answer == null ? "" : answer.toString();
        }
        if (answer instanceof Optional) {
            return asText(((Optional<?>) answer).orElse(null));
        }
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (Object part : parts(answer)) {
            text.add(asText(part));
        }
        return text.toString();
    }

    /** The entries of a collection or an array, or the fields of the student's own class. */
    private static Iterable<?> parts(Object whole) throws ReflectiveOperationException {
        if (whole instanceof Iterable) {
            return (Iterable<?>) whole;
        }
        if (whole instanceof Map) {
            return ((Map<?, ?>) whole).values();
        }
        List<Object> parts = new ArrayList<>();
        for (int place = 0; whole.getClass().isArray() && place < Array.getLength(whole); place++) {
            parts.add(Array.get(whole, place));
        }
        for (Field field : whole.getClass().getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.trySetAccessible()) {
                parts.add(field.get(whole));
            }
        }
        return parts;
    }

    /** Shows the frames that are the solution's own, and ends the machine. */
    private static void fail(Throwable error) {
        Throwable cause = error instanceof ExceptionInInitializerError ? error.getCause() : error;
        System.out.flush();
        System.err.println(cause);
        Arrays.stream(cause.getStackTrace())
                .filter(frame -> frame.getModuleName() == null && !frame.getClassName().startsWith("knightfold."))
                .limit(MOST_FRAMES_SHOWN)
                .forEach(frame -> System.err.println("\tat ".concat(frame.toString())));
        System.exit(1);
    }
}
