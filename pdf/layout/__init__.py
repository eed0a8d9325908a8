"""Works out where everything goes on the interior's pages."""
