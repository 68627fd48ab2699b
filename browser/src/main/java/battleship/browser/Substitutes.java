package battleship.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.formats.json.Json;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.StringReader;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.classlib.impl.text.DoubleAnalyzer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSBodyImport;

/** Methods that TeaVM's class library lacks, or has with other results than the JVM's. */
public final class Substitutes {
    private Substitutes() {}

    /** TeaVM's Random draws a bounded number in another way, which would give a seed another game. */
    @Replaces("java.util.Collections")
    public static void shuffle(List<?> list, Random random) {
        for (int size = list.size(); size > 1; size--) {
            int bits;
            do {
                bits = random.nextInt() >>> 1;
            } while (Integer.bitCount(size) > 1 && bits - bits % size + size - 1 < 0);
            Collections.swap(
                    list, size - 1, Integer.bitCount(size) > 1 ? bits % size : (int) (((long) size * bits) >> 31));
        }
    }

    /** The 18 digits of a number that is being printed. TeaVM's tables for them are a twenty-fifth of the download. */
    @Replaces("org.teavm.classlib.impl.text.DoubleAnalyzer")
    public static void analyze(double number, DoubleAnalyzer.Result result) {
        String text = exponential(Math.abs(number));
        int split = text.indexOf('e');
        String digits = text.substring(0, split).replace(".", "");
        result.sign = number < 0;
        result.mantissa = Long.parseLong(digits + "0".repeat(18 - digits.length()));
        result.exponent = Integer.parseInt(text.substring(split + 1));
    }

    @JSBody(params = "number", script = "return number.toExponential();")
    private static native String exponential(double number);

    /** Only %s and %1$s. The whole of Formatter would bring every locale's numbers and currencies. */
    @Replaces("java.lang.String")
    public static String formatted(String format, Object[] arguments) {
        int[] next = {0};
        return Pattern.compile("%(?:(\\d)\\$)?s")
                .matcher(format)
                .replaceAll(found -> Matcher.quoteReplacement(String.valueOf(
                        arguments[found.group(1) == null ? next[0]++ : Integer.parseInt(found.group(1)) - 1])));
    }

    /** No text is ever read as a number, and Jackson's parser of them is large. */
    @Replaces("com.fasterxml.jackson.core.io.NumberInput")
    public static double parseAsDouble(String text, double otherwise) {
        return otherwise;
    }

    @Replaces("com.fasterxml.jackson.core.io.NumberInput")
    public static int parseAsInt(String text, int otherwise) {
        return otherwise;
    }

    @Replaces("java.lang.Character")
    public static String toString(int codePoint) {
        return new String(Character.toChars(codePoint));
    }

    @Replaces("java.lang.String")
    public static Stream<String> lines(String text) {
        return new BufferedReader(new StringReader(text)).lines();
    }

    /** TeaVM's gives each half of a surrogate pair. */
    @Replaces("java.lang.String")
    public static IntStream codePoints(String text) {
        int[] points = new int[text.codePointCount(0, text.length())];
        for (int at = 0, index = 0; at < points.length; index += Character.charCount(points[at++])) {
            points[at] = text.codePointAt(index);
        }
        return Arrays.stream(points);
    }

    @Replaces("java.util.stream.Stream")
    public static Stream<Object> ofNullable(@Nullable Object value) {
        return value == null ? Stream.empty() : Stream.of(value);
    }

    /** TeaVM's gives a bit again whenever it is read one at a time, as flatMap does, and so never ends. */
    @Replaces("java.util.BitSet")
    public static IntStream stream(BitSet bits) {
        int[] set = new int[bits.cardinality()];
        for (int at = 0, bit = -1; at < set.length; at++) {
            bit = bits.nextSetBit(bit + 1);
            set[at] = bit;
        }
        return Arrays.stream(set);
    }

    /** TeaVM's forgets what it has seen whenever the stream pauses, as it does after flatMap. */
    @Replaces("java.util.stream.Stream")
    public static Stream<Object> distinct(Stream<Object> items) {
        Set<Object> seen = new HashSet<>();
        return items.filter(seen::add);
    }

    @Replaces("java.util.stream.IntStream")
    public static IntStream distinct(IntStream numbers) {
        Set<Integer> seen = new HashSet<>();
        return numbers.filter(seen::add);
    }

    @Replaces("java.lang.Class")
    public static InputStream getResourceAsStream(Class<?> user, String name) {
        return new ByteArrayInputStream(Resources.text(name).getBytes(UTF_8));
    }

    @Replaces("java.util.List")
    public static Stream<?> parallelStream(List<?> list) {
        return list.stream();
    }

    @Replaces("com.fasterxml.jackson.core.io.NumberOutput")
    public static String toString(double number) {
        return Double.toString(number);
    }

    @Replaces("com.fasterxml.jackson.core.io.NumberOutput")
    public static String toString(float number) {
        return Float.toString(number);
    }

    /** By halves, as is the next: TeaVM's own make a BigInt of each constant, every time. */
    @Replaces("java.lang.Long")
    public static int bitCount(long bits) {
        return bits == 0 ? 0 : Integer.bitCount((int) bits) + Integer.bitCount((int) (bits >> 32));
    }

    @Replaces("java.lang.Long")
    public static int numberOfTrailingZeros(long bits) {
        int low = (int) bits;
        return low != 0 ? Integer.numberOfTrailingZeros(low) : 32 + Integer.numberOfTrailingZeros((int) (bits >> 32));
    }

    /** Counting leans on 64-bit numbers, which JavaScript has only as BigInt. */
    @Replaces("battleship.solver.odds.Machine")
    public static int slowness() {
        return 10;
    }

    /** Nobody supervises the page's worker or keeps its account, so these five need not be downloaded. */
    @Replaces("battleship.solver.work.Checkpoint")
    public static void pass() {}

    @Replaces("battleship.solver.work.Checkpoint")
    public static boolean isSupervised() {
        return false;
    }

    @Replaces("battleship.solver.work.Memory")
    public static void claim(long bytes) {}

    @Replaces("battleship.solver.work.Memory")
    public static void claimOnce(Object table, long bytes) {}

    @Replaces("battleship.solver.work.Memory")
    public static Object briefly(Supplier<Object> work) {
        return work.get();
    }

    /** A browser does not say. */
    @Replaces("java.lang.Runtime")
    public static long maxMemory(Runtime runtime) {
        return 256 << 20;
    }

    /** The browser's own is not there over plain HTTP. */
    @Replaces("battleship.formats.Sha256")
    public static String hex(String text) {
        return hash(text);
    }

    @JSBody(
            params = "text",
            imports = @JSBodyImport(alias = "sha", fromModule = "js-sha256"),
            script = "return sha.sha256(text);")
    private static native String hash(String text);

    @Replaces("battleship.formats.json.Json")
    public static ObjectNode readObject(String text) {
        return BrowserJson.readObject(text);
    }

    /** A node's toString would bring in all of Jackson. */
    @Replaces("com.fasterxml.jackson.databind.node.InternalNodeMapper")
    public static String nodeToString(com.fasterxml.jackson.databind.node.BaseJsonNode node) {
        return Json.write(node);
    }
}
