package battleship.journeys;

import battleship.testbed.Client;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.microsoft.playwright.APIResponse;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.WebSocketRoute;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Stands between a browser and the real server, to change or lose what they say. Routes go by their last word. */
final class Middleman {
    /** Changes every view, over HTTP and the WebSocket alike. */
    Consumer<ObjectNode> views = view -> {};

    BiConsumer<String, ObjectNode> requests = (route, body) -> {};
    BiConsumer<String, ObjectNode> answers = (route, body) -> {};

    /** By route: the server acts on the POST, but the browser gets this status, or for 0 nothing. */
    final Map<String, Integer> failing = new HashMap<>();

    /** How many answers have been withheld. */
    int failures;

    /** The token of the last ticket that the server gave. */
    String token = "";

    private final String server;

    /** It takes effect when a page is next loaded. */
    Middleman(Visitor visitor, String server) {
        this.server = server;
        BrowserContext context = visitor.page.context();
        context.route(Pattern.compile("/api/(games|pairings)(?!.*/(qr|review|record))"), this::forward);
        context.routeWebSocket(Pattern.compile("/live"), this::forward);
    }

    private void forward(WebSocketRoute browser) {
        ObjectNode told = (ObjectNode) Client.parse("{}");
        int resumedFrom = Integer.parseInt(browser.url().replaceFirst(".*version=(\\d+).*", "$1"));
        browser.connectToServer().onMessage(frame -> {
            // A whole view is a change too, and is easier to lie in.
            ObjectNode change = (ObjectNode) Client.parse(frame.text());
            ArrayNode shots = told.withArrayProperty("shots").addAll(change.withArrayProperty("shots"));
            told.<ObjectNode>setAll(change).put("from", resumedFrom).set("shots", shots);
            ObjectNode view = told.deepCopy();
            views.accept(view);
            browser.send(view.toString());
        });
    }

    private void forward(Route route) {
        URI address = URI.create(route.request().url());
        String name = address.getPath().replaceFirst(".*/", "");
        Route.FetchOptions options = new Route.FetchOptions()
                .setUrl(server + route.request().url().replaceAll("^http://[^/]+|changes=true", ""));
        boolean isPost = route.request().method().equals("POST");
        if (isPost) {
            ObjectNode body = (ObjectNode) Client.parse(route.request().postData());
            requests.accept(name, body);
            Map<String, String> headers = new HashMap<>(route.request().headers());
            headers.remove("content-length");
            options.setHeaders(headers).setPostData(body.toString());
        }
        APIResponse response = route.fetch(options);
        ObjectNode answer = (ObjectNode) Client.parse(response.text());
        token = answer.path("token").asText(token);
        if (isPost && failing.containsKey(name)) {
            failures++;
            if (failing.get(name) == 0) {
                route.abort();
            } else {
                answer(route, failing.get(name), "{\"detail\":\"The server is busy.\"}");
            }
            return;
        }
        if (answer.has("phase")) {
            views.accept(answer);
        }
        answers.accept(name, answer);
        answer(route, response.status(), answer.toString());
    }

    private static void answer(Route route, int status, String json) {
        route.fulfill(new Route.FulfillOptions()
                .setStatus(status)
                .setContentType("application/json")
                .setBody(json));
    }
}
