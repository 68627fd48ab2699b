package battleship.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.UncheckedIOException;
import java.nio.channels.ClosedChannelException;
import org.junit.jupiter.api.Test;

class ReplyTest {
    @Test
    void aClientThatHasLeftIsNoFaultOfTheServer() {
        assertThat(Reply.problem(new UncheckedIOException(new ClosedChannelException()))
                        .status())
                .isEqualTo(400);
        assertThat(Reply.problem(new IllegalStateException()).status()).isEqualTo(500);
    }
}
