package dev.wayload.internal.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.wayload.internal.batch.ByteSink;
import dev.wayload.internal.batch.Draws;
import dev.wayload.internal.parquet.PageCodec;
import dev.wayload.internal.sql.SqlEngine;
import dev.wayload.internal.work.Workers;
import dev.wayload.testing.Dump;
import dev.wayload.testing.Reading;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import org.apache.commons.io.file.PathUtils;

class BackupPropertiesTest {
    private final SqlEngine engine = new SqlEngine();
    private final Workers workers = new Workers(2);
    private Path temp;

    @BeforeProperty
    void makeFolder() throws IOException {
        temp = Files.createTempDirectory("backup");
    }

    @AfterProperty
    void clear() throws IOException {
        workers.close();
        engine.close();
        PathUtils.deleteDirectory(temp);
    }

    @Property(seed = "1", tries = 120)
    void anyTableComesBackByteForByte(@ForAll Random random) throws IOException {
        byte[] csv = RandomCsv.of(random, random.nextInt(120));
        assertThat(restored(backUp(csv, random))).isEqualTo(csv);
    }

    @Property(seed = "2", tries = 120)
    void soDoAnyBytes(@ForAll Random random) throws IOException {
        byte[] bytes = RandomCsv.noise(random);
        assertThat(restored(backUp(bytes, random))).isEqualTo(bytes);
    }

    @Property(seed = "3", tries = 25)
    void aRecipeFindsTheSameRowsAndRejectsInTheBackup(@ForAll Random random) throws IOException {
        byte[] csv = RandomCsv.of(random, 1 + random.nextInt(60));
        Path backup = Files.move(
                backUp(csv, random), temp.resolve("a.csv.wayload.parquet"), StandardCopyOption.REPLACE_EXISTING);
        String keys =
                "format: csv, columns: {c0: string, c1: " + Draws.pick(random, List.of("string", "float64")) + "}";
        Reading expected = Reading.of(Dump.write(temp.resolve("a.csv"), csv), keys);
        Reading found = Reading.of(backup, keys);
        assertThat(found.rows()).isEqualTo(expected.rows());
        assertThat(found.rejects()).isEqualTo(expected.rejects());
    }

    /// Some bytes, such as those of statistics, play no part in restoring.
    @Property(seed = "4", tries = 100)
    void damageIsReportedOrHarmless(@ForAll Random random) throws IOException {
        byte[] csv = RandomCsv.of(random, 50);
        Path backup = backUp(csv, random);
        byte[] bytes = Files.readAllBytes(backup);
        int at = random.nextInt(bytes.length);
        boolean cut = random.nextInt(5) == 0;
        boolean vital = cut || at < Manifest.read(backup).dataBytes();
        bytes[at] ^= (byte) (1 << random.nextInt(Byte.SIZE));
        Files.write(backup, cut ? Arrays.copyOf(bytes, at) : bytes);

        Throwable failure = catchThrowable(() -> assertThat(restored(backup)).isEqualTo(csv));
        if (vital || failure != null) assertThat(failure).isInstanceOf(IOException.class);
    }

    @Example
    void theCheckFindsRowsThatDifferFromTheSource() throws IOException {
        Path backup = backUp("a,b\n1,2\n".getBytes(UTF_8), new Random(1));
        Manifest manifest = Manifest.read(backup);
        Manifest.Group group = manifest.groups().getFirst();
        try (GroupPrinter printer = new GroupPrinter(
                backup,
                manifest,
                new Manifest.Group(0, group.rows(), group.bytes(), group.checksum() + 1),
                engine.session(),
                1000)) {
            assertThatThrownBy(() -> printer.print(new ByteSink(16))).hasMessageContaining("do not give the bytes");
        }
    }

    /// Small pieces and row groups put their ends everywhere.
    private Path backUp(byte[] csv, Random random) throws IOException {
        BackupWriter.Sizes sizes = new BackupWriter.Sizes(random.nextInt(40, 2000), random.nextInt(100, 1000));
        PageCodec codec = random.nextInt(4) == 0 ? PageCodec.BROTLI : PageCodec.THOROUGH_ZSTD;
        return new FileBackup(temp, codec, sizes, engine, workers)
                .stage(new ByteArrayInputStream(csv), new Manifest.Source("a.csv", 0))
                .file();
    }

    private static byte[] restored(Path backup) throws IOException {
        try (InputStream in = new RestoredStream(backup, 3000)) {
            return in.readAllBytes();
        }
    }
}
