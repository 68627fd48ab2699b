/** What the coach shows. The terminal and the page only draw it. */
@NullMarked
package battleship.coach.sheets;

import org.jspecify.annotations.NullMarked;
