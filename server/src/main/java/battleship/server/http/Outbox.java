package battleship.server.http;

import battleship.server.work.Chores;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/** Shares the budget for unsent messages among the WebSockets. Those that find no room wait their turn, holding nothing. */
final class Outbox {
    private final SendBudget budget;
    private final Chores chores;
    private final Map<LiveSocket, Need> waiting = new LinkedHashMap<>();
    private final AtomicBoolean serving = new AtomicBoolean();

    private record Need(int bytes, boolean urgent) {}

    Outbox(SendBudget budget, Chores chores) {
        this.budget = budget;
        this.chores = chores;
    }

    /** Says whether a message may be sent now. If not, the socket's feed is resumed later. */
    synchronized boolean admit(LiveSocket socket, int bytes, boolean urgent) {
        if (budget.take(bytes, urgent)) {
            waiting.remove(socket);
            return true;
        }
        waiting.put(socket, new Need(bytes, urgent));
        return false;
    }

    /** A message has gone. Its socket is given where it turned another away meanwhile. */
    void sent(int bytes, Optional<LiveSocket> behind) {
        budget.giveBack(bytes);
        behind.ifPresent(socket -> chores.run(socket.feed::resume));
        // This thread may hold one game's lock, so it must not take another's.
        if (isShort() && serving.compareAndSet(false, true)) {
            chores.run(this::serveTheWaiting);
        }
    }

    synchronized boolean isShort() {
        return !waiting.isEmpty();
    }

    synchronized void forget(LiveSocket socket) {
        waiting.remove(socket);
    }

    private void serveTheWaiting() {
        serving.set(false);
        for (Optional<LiveSocket> next = takeOneThatFits(); next.isPresent(); next = takeOneThatFits()) {
            next.get().feed.resume();
        }
    }

    private synchronized Optional<LiveSocket> takeOneThatFits() {
        Optional<LiveSocket> next = waiting.entrySet().stream()
                .filter(each -> budget.hasRoomFor(each.getValue().bytes, each.getValue().urgent))
                .map(Map.Entry::getKey)
                .findFirst();
        next.ifPresent(waiting::remove);
        return next;
    }
}
