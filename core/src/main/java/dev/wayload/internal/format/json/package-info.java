/// Decodes JSON from bytes straight into cells. All of it is validated; the tests hold it to Jackson's verdicts.
@NullMarked
package dev.wayload.internal.format.json;

import org.jspecify.annotations.NullMarked;
