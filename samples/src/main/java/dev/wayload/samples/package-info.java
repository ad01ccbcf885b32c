/// Seeded sample data. Munich's transit operator restricts reuse of its responses, so the demo, the tests and the
/// benchmark run on invented ones of the same shape. Start at [dev.wayload.samples.TransitDay], or at
/// [dev.wayload.samples.TaxiMonth] for taxi trips, or at [dev.wayload.samples.FleetDay] and
/// [dev.wayload.samples.PingDay] for GPS pings.
@NullMarked
package dev.wayload.samples;

import org.jspecify.annotations.NullMarked;
