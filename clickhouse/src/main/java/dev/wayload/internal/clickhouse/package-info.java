/// ClickHouse as a target. Rows go into staging tables as Native blocks, and their partitions are attached once the
/// ledger has committed them.
@NullMarked
package dev.wayload.internal.clickhouse;

import org.jspecify.annotations.NullMarked;
