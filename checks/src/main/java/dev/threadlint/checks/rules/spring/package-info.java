/** Rules about Spring's proxies, transactions and beans. */
@NullMarked
package dev.threadlint.checks.rules.spring;

import org.jspecify.annotations.NullMarked;
