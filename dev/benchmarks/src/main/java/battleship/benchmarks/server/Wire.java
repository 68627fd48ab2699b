package battleship.benchmarks.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;

/**
 * A bare HTTP connection, or a WebSocket that behaves as a browser's. A full client would take more of the two cores
 * than the server does.
 */
final class Wire {
    private static final byte[] END_OF_HEAD = "\r\n\r\n".getBytes(UTF_8);
    private static final Pattern LENGTH = Pattern.compile("(?i)content-length: (\\d+)");
    private static final int PING = 9;

    /** The sender leaves it off each compressed message. */
    private static final byte[] END_OF_DEFLATE = {0, 0, -1, -1};

    private static final byte[] INFLATED = new byte[1 << 17];

    /** Enough of a message to hold a view's version, or a ticket. */
    private static final int KEPT = 160;

    private final SocketChannel channel;
    private Consumer<String> listener = message -> {};
    private byte[] unread = {};
    private boolean upgraded;
    private boolean awaitsAnswer;
    private @Nullable Inflater inflater;
    private long toSkip;
    private String start = "";

    Wire(int port, Selector selector) throws IOException {
        channel = SocketChannel.open(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        channel.setOption(StandardSocketOptions.TCP_NODELAY, true)
                .configureBlocking(false)
                .register(selector, SelectionKey.OP_READ, this);
    }

    /** Each of the headers ends its line. */
    void post(String path, String headers, String body, Consumer<String> onAnswer) {
        awaitsAnswer = true;
        listener = answer -> {
            awaitsAnswer = false;
            onAnswer.accept(answer);
        };
        write(("POST " + path + " HTTP/1.1\r\nHost: load\r\n" + headers + "Content-Length: " + body.length()
                        + "\r\n\r\n" + body)
                .getBytes(UTF_8));
    }

    void upgrade(String path, String token, Consumer<String> onMessage) {
        listener = onMessage;
        awaitsAnswer = true;
        write(("GET " + path
                        + " HTTP/1.1\r\nHost: load\r\nOrigin: http://load\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
                        + "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
                        + "Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits\r\n"
                        + "Sec-WebSocket-Protocol: battleship, " + token + "\r\n\r\n")
                .getBytes(UTF_8));
    }

    /** Passes on the start of each message that is now whole. */
    void read(ByteBuffer buffer) throws IOException {
        if (channel.read(buffer.clear().put(unread)) < 0) {
            if (awaitsAnswer) {
                throw new IOException("The server closed a connection.");
            }
            close();
            return;
        }
        buffer.flip();
        while (buffer.hasRemaining() && (toSkip > 0 || (upgraded ? frame(buffer) : head(buffer)))) {
            int skipped = (int) Math.min(toSkip, buffer.remaining());
            buffer.position(buffer.position() + skipped);
            toSkip -= skipped;
            if (toSkip == 0 && !start.isEmpty()) {
                listener.accept(start);
            }
        }
        unread = new byte[buffer.remaining()];
        buffer.get(unread);
    }

    void close() throws IOException {
        channel.close();
        if (inflater != null) {
            inflater.end();
        }
    }

    private boolean head(ByteBuffer buffer) throws IOException {
        for (int at = buffer.position(); at + END_OF_HEAD.length <= buffer.limit(); at++) {
            if (buffer.getInt(at) == ByteBuffer.wrap(END_OF_HEAD).getInt()) {
                String head = text(buffer, buffer.position(), at - buffer.position());
                if (!head.startsWith("HTTP/1.1 20") && !head.startsWith("HTTP/1.1 101")) {
                    throw new IOException(text(buffer, buffer.position(), buffer.remaining()));
                }
                upgraded = head.startsWith("HTTP/1.1 101");
                if (upgraded && head.contains("permessage-deflate")) {
                    inflater = new Inflater(true);
                }
                Matcher length = LENGTH.matcher(head);
                return body(buffer, at + END_OF_HEAD.length, length.find() ? Long.parseLong(length.group(1)) : 0);
            }
        }
        return false;
    }

    private boolean frame(ByteBuffer buffer) throws IOException {
        int at = buffer.position();
        int shortLength = buffer.remaining() < 2 ? 126 : buffer.get(at + 1);
        if (shortLength >= 126 && buffer.remaining() < 10) {
            return false;
        }
        int from = at + (shortLength < 126 ? 2 : shortLength == 126 ? 4 : 10);
        long length =
                shortLength < 126 ? shortLength : shortLength == 126 ? buffer.getChar(at + 2) : buffer.getLong(at + 2);
        int flags = buffer.get(at);
        boolean isPing = (flags & 0xF) == PING;
        if (!isPing && inflater == null) {
            return body(buffer, from, length);
        }
        if (from + length > buffer.limit()) {
            return false;
        }
        byte[] payload = new byte[(int) length];
        buffer.position(from).get(payload);
        start = "";
        if (isPing) {
            // A mask of zeros leaves the payload as it is.
            write(ByteBuffer.allocate(6 + payload.length)
                    .put((byte) 0x8A)
                    .put((byte) (0x80 | payload.length))
                    .putInt(0)
                    .put(payload)
                    .array());
        } else {
            start = inflate(payload);
            if ((flags & 0x80) != 0) {
                start += inflate(END_OF_DEFLATE);
            }
        }
        return true;
    }

    /** All of it, because later messages refer back to this one. */
    private String inflate(byte[] compressed) throws IOException {
        try {
            requireNonNull(inflater).setInput(compressed);
            return new String(INFLATED, 0, Math.min(KEPT, inflater.inflate(INFLATED)), UTF_8);
        } catch (DataFormatException malformed) {
            throw new IOException(malformed);
        }
    }

    private boolean body(ByteBuffer buffer, int from, long length) {
        int kept = (int) Math.min(KEPT, length);
        if (from + kept > buffer.limit()) {
            return false;
        }
        start = text(buffer, from, kept);
        toSkip = length;
        buffer.position(from);
        return true;
    }

    private static String text(ByteBuffer buffer, int from, int length) {
        byte[] bytes = new byte[length];
        buffer.get(from, bytes);
        return new String(bytes, UTF_8);
    }

    private void write(byte[] bytes) {
        try {
            for (ByteBuffer out = ByteBuffer.wrap(bytes); out.hasRemaining(); ) {
                channel.write(out);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
