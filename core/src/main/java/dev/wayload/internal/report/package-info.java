/// `report`: runs a lake's charts, and adds what tells the health of its load.
@NullMarked
package dev.wayload.internal.report;

import org.jspecify.annotations.NullMarked;
