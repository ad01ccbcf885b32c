/// Which inputs a target has, and how a delivery is recognised as one of them.
@NullMarked
package dev.wayload.internal.ledger;

import org.jspecify.annotations.NullMarked;
