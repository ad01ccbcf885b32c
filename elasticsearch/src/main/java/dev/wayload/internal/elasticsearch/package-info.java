/// Elasticsearch and OpenSearch as targets, over the part of the REST API that both have.
@NullMarked
package dev.wayload.internal.elasticsearch;

import org.jspecify.annotations.NullMarked;
