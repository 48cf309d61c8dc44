import { z } from "zod";

// Zod otherwise probes for eval as schemas are made, which the page's CSP reports as a violation.
z.config({ jitless: true });
