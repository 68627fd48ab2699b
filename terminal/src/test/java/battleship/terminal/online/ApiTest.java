package battleship.terminal.online;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Path;
import java.security.KeyStore;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Each way of getting no answer has its own true message. */
@Timeout(120)
class ApiTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    private static final char[] PASSWORD = "secret".toCharArray();

    /** Has a self-signed certificate for another host, and trusts it. */
    private static SSLContext elsewhere;

    private final List<AutoCloseable> opened = new CopyOnWriteArrayList<>();

    @BeforeAll
    static void makeACertificate(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("keys.p12");
        Process keytool = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "keytool")
                                .toString(),
                        "-genkeypair",
                        "-keyalg",
                        "EC",
                        "-dname",
                        "CN=other.invalid",
                        "-ext",
                        "san=dns:other.invalid",
                        "-storepass",
                        new String(PASSWORD),
                        "-keystore",
                        file.toString())
                .start();
        assertThat(keytool.waitFor()).isZero();
        KeyStore store = KeyStore.getInstance(file.toFile(), PASSWORD);
        KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX");
        keys.init(store, PASSWORD);
        TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
        trust.init(store);
        elsewhere = SSLContext.getInstance("TLS");
        elsewhere.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
    }

    @AfterEach
    void close() throws Exception {
        for (AutoCloseable each : opened) {
            each.close();
        }
    }

    private static String complaint(Api api) {
        return catchThrowableOfType(
                        Api.Declined.class,
                        () -> api.ask("/api/games/id", Api.bearing(Optional.of("token")), Optional.empty()))
                .getMessage();
    }

    private String http(HttpHandler handler) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(LOOPBACK, 0), 0);
        server.createContext("/", handler);
        server.start();
        opened.add(() -> server.stop(0));
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** Gives each caller these bytes once it has spoken, and then says no more. */
    private String saying(String answer, ServerSocket server) {
        opened.add(server);
        Thread thread = new Thread(() -> {
            while (!server.isClosed()) {
                try {
                    Socket caller = server.accept();
                    opened.add(caller);
                    caller.getInputStream().read(new byte[1 << 14]);
                    caller.getOutputStream().write(answer.getBytes(UTF_8));
                } catch (IOException refusedOrClosed) {
                    // The client's side of it is what is tested.
                }
            }
        });
        thread.setDaemon(true);
        thread.start();
        return "127.0.0.1:" + server.getLocalPort();
    }

    private String plain(String answer) throws IOException {
        return saying(answer, new ServerSocket(0, 0, LOOPBACK));
    }

    private String tls() throws IOException {
        return saying("", elsewhere.getServerSocketFactory().createServerSocket(0, 0, LOOPBACK));
    }

    private String redirecting(String location) throws IOException {
        return http(exchange -> {
            exchange.getResponseHeaders().add("Location", location.formatted(exchange.getRequestURI()));
            exchange.sendResponseHeaders(301, -1);
            exchange.close();
        });
    }

    @Test
    void aRedirectNamesTheAddressToUse() throws IOException {
        String secure = "https://" + tls();

        assertThat(complaint(new Api(redirecting(secure + "%s"))))
                .contains("redirects to " + secure + ". Use that address");
        assertThat(complaint(new Api(redirecting("/login"))))
                .contains("redirects to /login, which may be a sign-in page");
    }

    @Test
    void nothingIsSentToWhereARedirectPoints() throws IOException {
        List<String> heard = new CopyOnWriteArrayList<>();
        Api api = new Api(redirecting(http(exchange -> {
                    heard.add(exchange.getRequestURI().toString());
                    exchange.close();
                })
                + "%s"));

        assertThat(complaint(api)).contains("redirects");
        assertThat(api.listen("/live", Api.bearing(Optional.of("token")), new WebSocket.Listener() {}))
                .failsWithin(Duration.ofSeconds(60));
        assertThat(heard).isEmpty();
    }

    @Test
    void anUntrustedCertificate() throws IOException {
        assertThat(complaint(new Api("https://" + tls()))).contains("is not trusted");
    }

    @Test
    void aCertificateForAnotherHost() throws IOException {
        Api api = new Api("https://" + tls(), HttpClient.newBuilder().sslContext(elsewhere), Duration.ofSeconds(60));

        assertThat(complaint(api)).contains("is for another host name");
    }

    @Test
    void plainHttpToAPortForHttps() throws IOException {
        String page = "The plain HTTP request was sent to HTTPS port";

        assertThat(complaint(new Api(tls()))).contains("start the address with https://");
        assertThat(complaint(new Api(
                        plain("HTTP/1.1 400 Bad Request\r\nContent-Length: " + page.length() + "\r\n\r\n" + page))))
                .contains("wants HTTPS");
    }

    @Test
    void httpsToAPlainPort() throws IOException {
        assertThat(complaint(new Api("https://" + plain("HTTP/1.1 400 Bad Request\r\n\r\n"))))
                .contains("start the address with http://");
    }

    @Test
    void aServerThatFreezesBeforeOrDuringItsAnswer() throws IOException {
        for (String answer : List.of("", "HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n{")) {
            assertThat(complaint(new Api(plain(answer), HttpClient.newBuilder(), Duration.ofMillis(300))))
                    .contains("did not answer in time");
        }
    }
}
