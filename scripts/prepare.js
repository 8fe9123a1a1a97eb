// Builds the package with its types. npm runs only `prepare` for a git install, but warns of that
// script in a tarball, which needs none. So `prepack` deletes it and `postpack` puts it back.
import './ready.js';

import('./build/types.js');
