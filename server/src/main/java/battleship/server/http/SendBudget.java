package battleship.server.http;

/** The bytes that are on their way to clients. Without a limit, clients that do not read would fill the heap. */
final class SendBudget {
    /** Most answers and views are smaller than this. */
    static final int SMALL = 16 * 1024;

    private final long most;
    private long unsent;

    SendBudget(long most) {
        this.most = most;
    }

    static SendBudget shareOfTheHeap() {
        return new SendBudget(Runtime.getRuntime().maxMemory() / 16);
    }

    /** Half is kept for what is urgent. A message that is larger than the budget goes when it is the only one. */
    synchronized boolean hasRoomFor(int bytes, boolean urgent) {
        return unsent == 0 || unsent + bytes <= (urgent ? most : most / 2);
    }

    synchronized boolean take(int bytes, boolean urgent) {
        if (!hasRoomFor(bytes, urgent)) {
            return false;
        }
        unsent += bytes;
        return true;
    }

    synchronized void giveBack(int bytes) {
        unsent -= bytes;
    }

    synchronized long unsent() {
        return unsent;
    }
}
