export default {
  // The types are checked with those of the other apps.
  typescript: { ignoreBuildErrors: true },
  // A build would otherwise look online for advisories about this version.
  experimental: { agentUpgrade: false },
};
