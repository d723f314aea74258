#include "core/platform/certificates.h"

#include "core/platform/machine.h"

namespace savelens {
namespace {

std::string findSystemBundle() {
  // A libcurl that comes with Savelens knows only the place where it was built. Debian's, Red Hat's and SUSE's:
  for (const char* path : {"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",
                           "/etc/ssl/ca-bundle.pem"})
    if (fileInfo(path).kind == EntryKind::File) return path;
  return {};
}

}  // namespace

std::string certificateFile() {
  if (std::string chosen = environmentVariable("SSL_CERT_FILE"); !chosen.empty()) return chosen;
  static const std::string kSystemBundle = findSystemBundle();
  return kSystemBundle;
}

}  // namespace savelens
