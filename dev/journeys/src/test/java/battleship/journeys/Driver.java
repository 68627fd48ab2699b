package battleship.journeys;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.formats.json.Json;
import battleship.testbed.Client;
import battleship.testbed.Programs;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * Drives the system's own Firefox or WebKit, which Playwright cannot. Both take WebDriver's commands: WebKit over HTTP,
 * and Firefox over its Marionette socket, because Debian has no geckodriver.
 */
abstract class Driver implements AutoCloseable {
    private static final int PATIENCE_MILLIS = 60_000;

    final int port = Programs.freePort();
    private Process process;

    private Driver() throws IOException {}

    /** A command, by its Marionette name and its HTTP path. Gives its value. */
    abstract JsonNode send(String name, String path, ObjectNode parameters) throws IOException;

    static Driver firefox(Path program, Path profile) throws IOException, InterruptedException {
        return new Firefox(program, profile);
    }

    static Driver webKit(Path program, Path xvfbRun, Path home) throws IOException, InterruptedException {
        return new WebKit(program, xvfbRun, home);
    }

    void open(String address) throws IOException {
        send("Navigate", "/url", Json.object().put("url", address));
    }

    /** Firefox's own command is a forced reload, which passes a service worker by. */
    void reopen() throws IOException {
        String address = evaluate("location.href").asText();
        open("about:blank");
        open(address);
    }

    /** Waits for an element, and gives its id. */
    String find(String selector) throws IOException {
        ObjectNode query = Json.object()
                .put("using", selector.startsWith("/") ? "xpath" : "css selector")
                .put("value", selector);
        return send("FindElement", "/element", query).elements().next().asText();
    }

    void click(String selector) throws IOException {
        String id = find(selector);
        send("ElementClick", "/element/" + id + "/click", Json.object().put("id", id));
    }

    void press(String button) throws IOException {
        click("//button[not(@disabled)][contains(., '" + button + "')]");
    }

    /** The value of an expression, or of the promise that it gives. */
    JsonNode evaluate(String expression) throws IOException {
        ObjectNode script = Json.object().put("script", "return " + expression);
        script.putArray("args");
        return send("ExecuteScript", "/execute/sync", script);
    }

    @Override
    public void close() {
        List<ProcessHandle> started = process.descendants().toList();
        started.forEach(ProcessHandle::destroy);
        process.destroy();
        process.onExit().join();
    }

    /** Starts the browser or its driver, and connects once it listens. */
    Socket launch(Path home, String... command) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(home.resolve("log").toFile());
        builder.environment().keySet().removeIf(name -> name.matches("(?i).*_proxy|XDG_.*"));
        builder.environment().put("HOME", home.toAbsolutePath().toString());
        process = builder.start();
        while (true) {
            try {
                return new Socket(InetAddress.getLoopbackAddress(), port);
            } catch (ConnectException notYet) {
                if (!process.isAlive()) {
                    throw new IOException(Files.readString(home.resolve("log")), notYet);
                }
                Thread.sleep(100);
            }
        }
    }

    void bePatient() throws IOException {
        send(
                "SetTimeouts",
                "/timeouts",
                Json.object().put("implicit", PATIENCE_MILLIS).put("script", PATIENCE_MILLIS));
    }

    private static final class Firefox extends Driver {
        private final Socket socket;

        Firefox(Path program, Path profile) throws IOException, InterruptedException {
            Files.writeString(profile.resolve("user.js"), "user_pref('marionette.port', " + port + ");");
            socket = launch(
                    profile,
                    program.toString(),
                    "--headless",
                    "--marionette",
                    "--no-remote",
                    "--profile",
                    profile.toString());
            socket.setSoTimeout(2 * PATIENCE_MILLIS);
            read();
            send("NewSession", "", Json.object());
            bePatient();
        }

        @Override
        JsonNode send(String name, String path, ObjectNode parameters) throws IOException {
            String command = "[0,1,\"WebDriver:" + name + "\"," + parameters + "]";
            socket.getOutputStream().write((command.getBytes(UTF_8).length + ":" + command).getBytes(UTF_8));
            JsonNode reply = read();
            if (!reply.get(2).isNull()) {
                throw new IOException(command + ": " + reply.get(2).path("message"));
            }
            return reply.get(3).path("value");
        }

        /** A message is its length, a colon, and JSON. */
        private JsonNode read() throws IOException {
            InputStream in = socket.getInputStream();
            int length = 0;
            for (int digit = in.read(); digit != ':'; digit = in.read()) {
                if (digit < 0) {
                    throw new IOException("Firefox has ended.");
                }
                length = length * 10 + digit - '0';
            }
            return Client.parse(new String(in.readNBytes(length), UTF_8));
        }
    }

    private static final class WebKit extends Driver {
        private final HttpClient http =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        private String session = "/session";

        WebKit(Path program, Path xvfbRun, Path home) throws IOException, InterruptedException {
            launch(home, xvfbRun.toString(), "--auto-servernum", program.toString(), "--port=" + port)
                    .close();
            ObjectNode wanted = Json.object();
            wanted.putObject("capabilities");
            session += "/" + send("NewSession", "", wanted).get("sessionId").asText();
            bePatient();
        }

        @Override
        JsonNode send(String name, String path, ObjectNode parameters) throws IOException {
            HttpRequest request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + session + path))
                    .timeout(Duration.ofMillis(2 * PATIENCE_MILLIS))
                    .POST(HttpRequest.BodyPublishers.ofString(parameters.toString()))
                    .build();
            HttpResponse<String> reply = http.sendAsync(request, HttpResponse.BodyHandlers.ofString())
                    .join();
            if (reply.statusCode() != 200) {
                throw new IOException(name + " " + parameters + ": " + reply.body());
            }
            return Client.parse(reply.body()).path("value");
        }
    }
}
