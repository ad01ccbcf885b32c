/// Exactly-once loading into a server that has no transactions. The ledger is a journal in the server itself, and each
/// kind of server supplies a [dev.wayload.internal.server.Server].
@NullMarked
package dev.wayload.internal.server;

import org.jspecify.annotations.NullMarked;
