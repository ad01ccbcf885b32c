package dev.wayload.samples;

import static java.time.ZoneOffset.UTC;
import static java.time.format.DateTimeFormatter.RFC_1123_DATE_TIME;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;

/// Spells the meta file of one poll: what the crawler's HTTP library reports about the request.
final class MetaWriter {
    private MetaWriter() {}

    static String write(Station station, long now, Reply reply, Dice dice) {
        int resolvedMicros = dice.between(300, 4_000);
        int connectedMicros = resolvedMicros + dice.between(3_000, 12_000);
        int securedMicros = connectedMicros + dice.between(9_000, 30_000);
        int sentMicros = securedMicros + dice.between(40, 300);
        int firstByteMicros = sentMicros + dice.between(20_000, 160_000);
        int doneMicros = firstByteMicros + dice.between(100, 5_000);
        // The size on the wire, compressed. It ignores the body's length, which differs between styles.
        double downloadedBytes =
                dice.between(120, 400) + 37 * reply.departures().size();
        String url = "https://departures.example/v2/departure?globalId=" + station.globalId();
        return new JsonObject()
                .put("httpauth_avail", 0)
                .put("total_time", seconds(doneMicros))
                .put("starttransfer_time", seconds(firstByteMicros))
                .put("appconnect_time", seconds(securedMicros))
                .put("pretransfer_time", seconds(sentMicros))
                .put("connect_time", seconds(connectedMicros))
                .put("namelookup_time", seconds(resolvedMicros))
                .put("redirect_url", null)
                .put("primary_ip", "198.51.100." + dice.between(20, 22))
                .put("response_code", reply.status())
                .put("request_size", 96 + url.length())
                .put("redirect_count", 0)
                .put("size_upload", 0.0)
                .put("size_download", downloadedBytes)
                .put("return_code", "ok")
                .put("return_message", "No error")
                .put("headers", responseHeaders(now, reply, dice))
                .put("request_url", url)
                .put(
                        "request_params",
                        new JsonObject().put("globalId", station.globalId()).put("offsetInMinutes", 0))
                .put(
                        "request_header",
                        new JsonObject().put("Accept", "application/json").put("User-Agent", "crawler/1.4"))
                .toIndentedLines("");
    }

    private static JsonObject responseHeaders(long now, Reply reply, Dice dice) {
        HexFormat hex = HexFormat.of();
        return new JsonObject()
                .put(
                        "date",
                        RFC_1123_DATE_TIME.format(Instant.ofEpochSecond(now).atOffset(UTC)))
                .put("content-type", reply.contentType())
                .put("content-encoding", "gzip")
                .put("cache-control", "private, max-age=0")
                .put("vary", List.of("Accept-Encoding", "Access-Control-Request-Method"))
                .put("x-content-type-options", "nosniff")
                .put("x-trace-id", hex.toHexDigits(dice.bits()) + hex.toHexDigits(dice.bits()));
    }

    /// A decimal, because a small double would print with an exponent.
    private static BigDecimal seconds(int micros) {
        return BigDecimal.valueOf(micros, 6).stripTrailingZeros();
    }
}
