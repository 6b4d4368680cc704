/** Where Spring's proxies apply their advice, and where they do not. */
@NullMarked
package dev.threadlint.checks.analysis.spring;

import org.jspecify.annotations.NullMarked;
