package dev.wayload.samples;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/// A year of invented order lines, in the order of their dates. The columns are those of `lineorder`, the table into
/// which the Star Schema Benchmark joins TPC-H's orders and line items. Equal components give equal bytes.
public record LineOrders(long rows, long seed) {
    private static final String HEADER =
            "order_key,line_number,customer_key,part_key,supplier_key,order_date,order_priority,"
                    + "ship_priority,quantity,extended_price,order_total_price,discount,revenue,supply_cost,tax,commit_date,ship_mode";
    private static final LocalDate FIRST_DAY = LocalDate.of(1995, 1, 1);
    private static final int MAX_LINES = 7;
    private static final int CUSTOMERS = 30_000;
    private static final int PARTS = 200_000;
    private static final int SUPPLIERS = 2_000;
    private static final List<String> PRIORITIES =
            List.of("1-URGENT", "2-HIGH", "3-MEDIUM", "4-NOT SPECIFIED", "5-LOW");
    private static final List<String> SHIP_MODES = List.of("AIR", "FOB", "MAIL", "RAIL", "REG AIR", "SHIP", "TRUCK");

    public LineOrders {
        if (rows < 1) throw new IllegalArgumentException("A sample needs at least one row, not " + rows + ".");
    }

    /// Writes `lineorder.csv` into `folder`, and returns it.
    public Path write(Path folder) throws IOException {
        Path part = CsvParts.write(folder, HEADER, rows, Integer.MAX_VALUE, new Orders(this))
                .getFirst();
        return Files.move(part, folder.resolve("lineorder.csv"), StandardCopyOption.REPLACE_EXISTING);
    }

    /// Money is in cents, and `discount` and `tax` are percentages.
    private record Line(int part, int quantity, int discount, int tax) {
        long unitPrice() {
            return 90_000 + part / 10 % 20_001 + 100L * (part % 1000);
        }

        long price() {
            return quantity * unitPrice();
        }

        long revenue() {
            return price() * (100 - discount) / 100;
        }
    }

    private static final class Orders implements CsvParts.Rows {
        private final Dice dice;
        private final long rows;
        private final Deque<String> waiting = new ArrayDeque<>();
        private long made;
        private long orderKey;

        Orders(LineOrders of) {
            dice = new Dice(of.seed);
            rows = of.rows;
        }

        @Override
        public void appendNext(StringBuilder text) {
            if (waiting.isEmpty()) takeOrder();
            text.append(waiting.remove()).append('\n');
        }

        private void takeOrder() {
            LocalDate day = FIRST_DAY.plusDays(made * FIRST_DAY.lengthOfYear() / rows);
            List<Line> lines = Stream.generate(() -> new Line(
                            dice.between(1, PARTS), dice.between(1, 50), dice.between(0, 10), dice.between(0, 8)))
                    .limit(Math.min(dice.between(1, MAX_LINES), rows - made))
                    .toList();
            long total = lines.stream()
                    .mapToLong(line -> line.revenue() * (100 + line.tax) / 100)
                    .sum();
            int customer = dice.between(1, CUSTOMERS);
            String priority = dice.pick(PRIORITIES);
            orderKey++;
            for (Line line : lines) {
                waiting.add(Stream.of(
                                orderKey,
                                waiting.size() + 1,
                                customer,
                                line.part,
                                dice.between(1, SUPPLIERS),
                                day,
                                priority,
                                0,
                                line.quantity,
                                money(line.price()),
                                money(total),
                                line.discount,
                                money(line.revenue()),
                                money(line.unitPrice() * 6 / 10),
                                line.tax,
                                day.plusDays(dice.between(30, 90)),
                                dice.pick(SHIP_MODES))
                        .map(String::valueOf)
                        .collect(joining(",")));
            }
            made += lines.size();
        }

        private static BigDecimal money(long cents) {
            return BigDecimal.valueOf(cents, 2);
        }
    }
}
