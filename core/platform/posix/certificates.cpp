#include "core/platform/certificates.h"

#include "core/platform/machine.h"

namespace savelens {

std::string certificateFile() {
  if (std::string chosen = environmentVariable("SSL_CERT_FILE"); !chosen.empty()) return chosen;
  // A libcurl that comes with Savelens knows only the place where it was built. Debian's, Red Hat's and SUSE's:
  for (const char* path : {"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",
                           "/etc/ssl/ca-bundle.pem"})
    if (fileInfo(path).kind == EntryKind::File) return path;
  return {};
}

}  // namespace savelens
