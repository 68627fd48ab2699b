package battleship.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.testbed.Client;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;

/** Speaks HTTP over bare sockets, to send what a well-behaved client would not. */
record BareClient(int port) {
    Socket send(String request) throws IOException {
        Socket socket = new Socket();
        socket.setReceiveBufferSize(1024);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        socket.getOutputStream().write(request.replace("\n", "\r\n").getBytes(UTF_8));
        return socket;
    }

    /** As a spectator, with a browser's offer of compression. */
    Socket listen(Client.Ticket game) throws IOException {
        return send(
                "GET " + game.game()
                        + "/live HTTP/1.1\nHost: test\nConnection: Upgrade\nUpgrade: websocket\nSec-WebSocket-Version: 13\nSec-WebSocket-Extensions: permessage-deflate; client_max_window_bits\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\n\n");
    }

    String answer(String request) {
        try (Socket socket = send(request)) {
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    int status(String request) {
        return Integer.parseInt(answer(request).substring(9, 12));
    }

    Client.Answer postWithKey(String path, String key, String body) {
        String answer = answer("POST " + path + " HTTP/1.0\nIdempotency-Key: " + key + "\nContent-Length: "
                + body.length() + "\n\n" + body.replace('\'', '"'));
        return new Client.Answer(Integer.parseInt(answer.substring(9, 12)), "", answer.split("\r\n\r\n", 2)[1]);
    }

    /** A short frame, with a mask of zeros. */
    static byte[] frame(int kind, String text) {
        return ("" + (char) (0x80 + kind) + (char) (0x80 + text.length()) + "\0\0\0\0" + text).getBytes(ISO_8859_1);
    }
}
