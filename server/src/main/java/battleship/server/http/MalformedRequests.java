package battleship.server.http;

import static java.util.Objects.requireNonNullElse;

import battleship.rules.text.Text;
import battleship.rules.words.Message;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;

/** Answers what Jetty refuses before it reaches a route, in the same form as every other error. */
final class MalformedRequests implements Request.Handler {
    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        Object cause = requireNonNullElse(
                request.getAttribute(ErrorHandler.ERROR_MESSAGE), HttpStatus.getMessage(response.getStatus()));
        Message detail = response.getStatus() == 500
                ? Message.of("problem.internal")
                : Message.of("problem.not-http").with("cause", Text.shortened(cause.toString()));
        Reply.problem(new Problem(response.getStatus(), detail)).send(response, callback);
        return true;
    }
}
