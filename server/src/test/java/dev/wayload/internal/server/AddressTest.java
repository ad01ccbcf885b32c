package dev.wayload.internal.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayload.UsageException;
import dev.wayload.testing.Dump;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AddressTest {
    private static Address parse(String text) {
        return Address.parse(text, List.of("shards"));
    }

    @Test
    void hasAKindAnEndpointANameAndOptions() {
        Address address = parse("ClickHouse+HTTPS://loader@[::1]:8443/mvg/?timeout=7&shards=3");
        assertThat(address).hasToString("clickhouse+https://[::1]:8443/mvg");
        assertThat(address.user()).isEqualTo("loader");
        assertThat(address.timeout()).isEqualTo(Duration.ofSeconds(7));
        assertThat(address.number("shards", 1, 1, 9)).isEqualTo(3);
        assertThat(address.number("retries", 10, 0, 99)).isEqualTo(10);
    }

    @Test
    void aSecretIsTheFirstLineOfItsFile(@TempDir Path temp) {
        Path file = Dump.write(temp.resolve("a+b c"), " pass word \r\nremark\n");
        Address address = parse("clickhouse+http://localhost/mvg?password_file="
                + file.toString().replace(" ", "%20"));
        assertThat(address.secret("password")).isEqualTo(" pass word ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            loader:hush@localhost/mvg       | WAYLOAD_PASSWORD
            loader:hu@hush@localhost/mvg    | WAYLOAD_PASSWORD
            localhost/mvg?password=hush     | WAYLOAD_PASSWORD
            localhost/mvg?api_key=hush      | WAYLOAD_API_KEY
            loader:hush hush@localhost/mvg  | cannot be read
            loader:1/hush@localhost/mvg     | needs a host
            localhost                       | one name
            localhost/mvg/hush              | one name
            localhost/a;hush                | one name
            /hush                           | needs a host
            localhost:65536/mvg             | port
            localhost:0/mvg                 | port
            localhost/mvg?pasword=hush      | none of user, password_file, ca_file, timeout, retries, shards
            localhost/mvg?user=%hush        | cannot be read
            """)
    void aMistakeIsExplainedWithoutRepeatingTheAddress(String rest, String explanation) {
        assertThatThrownBy(() -> parse("clickhouse+http://" + rest))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(explanation)
                .hasMessageNotContaining("hush")
                .hasNoCause();
    }

    @ParameterizedTest
    @CsvSource({"timeout", "timeout=0", "timeout=-1", "timeout=5s", "timeout=86401", "timeout=99999999999"})
    void aNumberMustBeInItsRange(String option) {
        assertThatThrownBy(
                        () -> parse("clickhouse+http://localhost/mvg?" + option).timeout())
                .isInstanceOf(UsageException.class)
                .hasMessage("The address's timeout is a whole number from 1 to 86400.");
    }

    /// Somebody may give the password itself where its file belongs.
    @ParameterizedTest
    @CsvSource({"hush", "hush%00", "."})
    void aFileThatCannotBeReadIsNotRepeated(String file) {
        assertThatThrownBy(() -> parse("clickhouse+http://localhost/mvg?password_file=" + file)
                        .secret("password"))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("password_file")
                .hasMessageNotContaining("hush");
    }
}
