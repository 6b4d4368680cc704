/** Which methods a framework's proxy advises. */
@NullMarked
package dev.threadlint.checks.analysis.proxies;

import org.jspecify.annotations.NullMarked;
