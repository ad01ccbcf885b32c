/// What all file formats share: reading text as typed values, and collecting rows and rejects.
@NullMarked
package dev.wayload.internal.format;

import org.jspecify.annotations.NullMarked;
