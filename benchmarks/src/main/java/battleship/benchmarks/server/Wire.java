package battleship.benchmarks.server;

import static java.nio.charset.StandardCharsets.UTF_8;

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

/** A bare HTTP or WebSocket connection. A full client would take more of the two cores than the server does. */
final class Wire {
    private static final byte[] END_OF_HEAD = "\r\n\r\n".getBytes(UTF_8);
    private static final Pattern LENGTH = Pattern.compile("(?i)content-length: (\\d+)");
    private static final int PING = 9;

    /** Enough of a message to hold a view's version, or a ticket. */
    private static final int KEPT = 160;

    private final SocketChannel channel;
    private Consumer<String> listener = message -> {};
    private byte[] unread = {};
    private boolean upgraded;
    private long toSkip;
    private String start = "";

    Wire(int port, Selector selector) throws IOException {
        channel = SocketChannel.open(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        channel.setOption(StandardSocketOptions.TCP_NODELAY, true)
                .configureBlocking(false)
                .register(selector, SelectionKey.OP_READ, this);
    }

    void post(String path, String token, String body, Consumer<String> onAnswer) {
        listener = onAnswer;
        write(("POST " + path + " HTTP/1.1\r\nHost: load\r\nAuthorization: Bearer " + token + "\r\nContent-Length: "
                        + body.length() + "\r\n\r\n" + body)
                .getBytes(UTF_8));
    }

    void upgrade(String path, String token, Consumer<String> onMessage) {
        listener = onMessage;
        write(("GET " + path + " HTTP/1.1\r\nHost: load\r\nAuthorization: Bearer " + token
                        + "\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n")
                .getBytes(UTF_8));
    }

    /** Passes on the start of each message that is now whole. */
    void read(ByteBuffer buffer) throws IOException {
        if (channel.read(buffer.clear().put(unread)) < 0) {
            throw new IOException("The server closed a connection.");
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
    }

    private boolean head(ByteBuffer buffer) throws IOException {
        for (int at = buffer.position(); at + END_OF_HEAD.length <= buffer.limit(); at++) {
            if (buffer.getInt(at) == ByteBuffer.wrap(END_OF_HEAD).getInt()) {
                String head = text(buffer, buffer.position(), at - buffer.position());
                if (!head.startsWith("HTTP/1.1 20") && !head.startsWith("HTTP/1.1 101")) {
                    throw new IOException(text(buffer, buffer.position(), buffer.remaining()));
                }
                upgraded = head.startsWith("HTTP/1.1 101");
                Matcher length = LENGTH.matcher(head);
                return body(buffer, at + END_OF_HEAD.length, length.find() ? Long.parseLong(length.group(1)) : 0);
            }
        }
        return false;
    }

    private boolean frame(ByteBuffer buffer) {
        int at = buffer.position();
        int length = buffer.remaining() < 2 ? 126 : buffer.get(at + 1);
        if (length >= 126 && buffer.remaining() < 10) {
            return false;
        }
        if ((buffer.get(at) & 0xF) == PING) {
            write(new byte[] {(byte) 0x8A, (byte) 0x80, 0, 0, 0, 0});
        }
        return length < 126
                ? body(buffer, at + 2, length)
                : length == 126
                        ? body(buffer, at + 4, buffer.getChar(at + 2))
                        : body(buffer, at + 10, buffer.getLong(at + 2));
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
