import type { Definition } from "@windowseat/protocol";
import { NOWHERE } from "../egress/policy.ts";

const DISABLED_FEATURES = [
  // Memory that no page uses.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "SpareRendererForSitePerProcess",
  // Documents that live outside a tab, or navigations that the driver did not ask for.
  "BackForwardCache",
  "Prerender2",
  "HttpsUpgrades",
  "HttpsFirstBalancedModeAutoEnable",
  // It drops input until a new page has painted.
  "PaintHolding",
  // Calls to Google.
  "AimEnabled",
  "AutofillServerCommunication",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PreconnectToSearch",
  "Translate",
];

const FIXED = [
  "--headless",
  "--remote-debugging-pipe",
  // Lets the pipe, and nothing else, load Stagehand.
  "--enable-unsafe-extension-debugging",
  "--no-startup-window",
  "--no-first-run",
  "--no-default-browser-check",
  "--disable-search-engine-choice-screen",
  "--disable-default-apps",
  "--disable-breakpad",
  "--disable-dev-shm-usage",
  "--disable-field-trial-config",
  "--password-store=basic",
  "--use-mock-keychain",
  "--mute-audio",
  "--force-color-profile=srgb",
  "--disk-cache-size=104857600",
  // The software renderer would otherwise set 8 MB aside for WebGL's images before any page has asked for one.
  "--disable-angle-features=useVmaForImageSuballocation",
  `--disable-features=${DISABLED_FEATURES.join(",")}`,
  // Every window works at full speed, whichever is in front.
  "--disable-background-timer-throttling",
  "--disable-backgrounding-occluded-windows",
  "--disable-renderer-backgrounding",
  "--disable-back-forward-cache",
  "--disable-smooth-scrolling",
  "--disable-hang-monitor",
  "--allow-pre-commit-input",
  // Sites refuse logins from a browser that says it is automated, or that has no mouse.
  "--disable-blink-features=AutomationControlled",
  "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
  // Nothing goes around the proxy, where there is no jail to see to that.
  "--proxy-bypass-list=<-loopback>",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  "--disable-quic",
  // Chromium's own services: off, or pointed at a name that the proxy refuses.
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-domain-reliability",
  "--disable-sync",
  `--component-updater=url-source=https://${NOWHERE}`,
  ...["gaia-url", "gcm-checkin-url", "gcm-registration-url", "gcm-mcs-endpoint"].map(
    (service) => `--${service}=https://${NOWHERE}`,
  ),
];

/**
 * These save over a quarter of a small browser's memory. On Linux, with no graphics card, Chromium's sandbox confines neither
 * its network process nor its graphics process, so only the jail stood around them anyway. Pages keep their own processes.
 */
export const FEWER_PROCESSES = [
  "--enable-features=NetworkServiceInProcess2",
  "--in-process-gpu",
  "--no-unsandboxed-zygote",
];

export function localeOf({ locale }: Definition): string {
  return new Intl.Locale(locale ?? new Intl.DateTimeFormat().resolvedOptions().locale).baseName;
}

export function chromiumFlags(
  definition: Definition,
  { profile, proxyPort, version }: { profile: string; proxyPort: number; version: string },
): string[] {
  const locale = localeOf(definition);
  const { width, height } = definition.viewport;
  const system = process.platform === "darwin" ? "Macintosh; Intel Mac OS X 10_15_7" : "X11; Linux x86_64";
  const chrome = `Chrome/${Number.parseInt(version)}.0.0.0`;
  return [
    ...FIXED,
    `--user-data-dir=${profile}`,
    `--proxy-server=http://127.0.0.1:${proxyPort}`,
    `--user-agent=Mozilla/5.0 (${system}) AppleWebKit/537.36 (KHTML, like Gecko) ${chrome} Safari/537.36`,
    `--lang=${locale}`,
    `--accept-lang=${[...new Set([locale, new Intl.Locale(locale).language])].join(",")}`,
    `--window-size=${width},${height}`,
    `--screen-info={${Math.max(1920, width)}x${Math.max(1080, height + 200)}}`,
  ];
}

export function chromiumEnvironment(definition: Definition): NodeJS.ProcessEnv {
  return {
    TZ: definition.timeZone ?? new Intl.DateTimeFormat().resolvedOptions().timeZone,
    LANGUAGE: localeOf(definition).replace("-", "_"),
    // Under any other encoding a download's name loses its non-ASCII letters.
    LANG: "C.UTF-8",
  };
}
