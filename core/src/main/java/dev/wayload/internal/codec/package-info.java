/// The block codec of packed tables, which `docs/packed-blocks.md` specifies.
///
/// Each model is written once for both directions. Its `code` method takes the value to encode, which a decoder
/// ignores, and returns the value that was coded. Apart from the choices that an encoder makes and then stores, every
/// constant and the order of every floating-point operation here is part of the format.
@NullMarked
package dev.wayload.internal.codec;

import org.jspecify.annotations.NullMarked;
