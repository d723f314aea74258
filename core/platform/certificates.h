#pragma once

#include <string>

namespace savelens {

/// The authorities that this machine trusts: SSL_CERT_FILE, or else the system's bundle. Empty if it has none.
std::string certificateFile();

}  // namespace savelens
